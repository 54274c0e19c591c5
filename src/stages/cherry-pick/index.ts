export { default as c1 } from './c1.json' with { type: 'json' };
export { default as c2 } from './c2.json' with { type: 'json' };
export { default as c3 } from './c3.json' with { type: 'json' };
export { default as c4 } from './c4.json' with { type: 'json' };
export { default as c5 } from './c5.json' with { type: 'json' };
export { default as c6 } from './c6.json' with { type: 'json' };
