export { default as h1 } from './h1.json' with { type: 'json' };
export { default as h2 } from './h2.json' with { type: 'json' };
export { default as h3 } from './h3.json' with { type: 'json' };
export { default as h4 } from './h4.json' with { type: 'json' };
export { default as h5 } from './h5.json' with { type: 'json' };
export { default as h6 } from './h6.json' with { type: 'json' };
