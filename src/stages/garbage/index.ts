export { default as r7 } from './r7.json' with { type: 'json' };
export { default as r8 } from './r8.json' with { type: 'json' };
export { default as r9 } from './r9.json' with { type: 'json' };
