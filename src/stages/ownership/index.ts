export { default as o1 } from './o1.json' with { type: 'json' };
export { default as o2 } from './o2.json' with { type: 'json' };
export { default as o3 } from './o3.json' with { type: 'json' };
export { default as o4 } from './o4.json' with { type: 'json' };
export { default as o5 } from './o5.json' with { type: 'json' };
export { default as o6 } from './o6.json' with { type: 'json' };
export { default as o7 } from './o7.json' with { type: 'json' };
