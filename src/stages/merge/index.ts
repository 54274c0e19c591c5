export { default as merge } from './merge.json' with { type: 'json' };
