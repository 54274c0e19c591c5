export { default as r1 } from './r1.json' with { type: 'json' };
export { default as r2 } from './r2.json' with { type: 'json' };
export { default as r3 } from './r3.json' with { type: 'json' };
