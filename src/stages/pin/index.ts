export { default as p1 } from './p1.json' with { type: 'json' };
export { default as p2 } from './p2.json' with { type: 'json' };
export { default as p3 } from './p3.json' with { type: 'json' };
export { default as p4 } from './p4.json' with { type: 'json' };
export { default as p5 } from './p5.json' with { type: 'json' };
export { default as p6 } from './p6.json' with { type: 'json' };
