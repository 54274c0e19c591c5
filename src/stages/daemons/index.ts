export { default as d1 } from './d1.json' with { type: 'json' };
export { default as d2 } from './d2.json' with { type: 'json' };
export { default as d3 } from './d3.json' with { type: 'json' };
export { default as d4 } from './d4.json' with { type: 'json' };
export { default as d5 } from './d5.json' with { type: 'json' };
export { default as d6 } from './d6.json' with { type: 'json' };
