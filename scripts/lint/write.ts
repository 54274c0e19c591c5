import { writeFileSync } from 'node:fs';
import { lintConfig } from './config.ts';

writeFileSync('.oxlintrc.json', lintConfig());
