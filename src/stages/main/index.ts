export { default as '1' } from './1.json' with { type: 'json' };
export { default as '2' } from './2.json' with { type: 'json' };
export { default as '3' } from './3.json' with { type: 'json' };
export { default as '4' } from './4.json' with { type: 'json' };
