export { default as b1 } from './b1.json' with { type: 'json' };
export { default as b2 } from './b2.json' with { type: 'json' };
export { default as b3 } from './b3.json' with { type: 'json' };
export { default as b4 } from './b4.json' with { type: 'json' };
export { default as b5 } from './b5.json' with { type: 'json' };
export { default as b6 } from './b6.json' with { type: 'json' };
