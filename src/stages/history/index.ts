export { default as r10 } from './r10.json' with { type: 'json' };
export { default as r11 } from './r11.json' with { type: 'json' };
export { default as r12 } from './r12.json' with { type: 'json' };
