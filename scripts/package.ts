import { packageApp } from './packager.ts';

packageApp(process.argv.slice(2));
