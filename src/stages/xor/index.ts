export { default as r4 } from './r4.json' with { type: 'json' };
export { default as r5 } from './r5.json' with { type: 'json' };
export { default as r6 } from './r6.json' with { type: 'json' };
