export { default as f1 } from './f1.json' with { type: 'json' };
export { default as f2 } from './f2.json' with { type: 'json' };
export { default as f3 } from './f3.json' with { type: 'json' };
export { default as f4 } from './f4.json' with { type: 'json' };
export { default as f5 } from './f5.json' with { type: 'json' };
export { default as f6 } from './f6.json' with { type: 'json' };
export { default as f7 } from './f7.json' with { type: 'json' };
