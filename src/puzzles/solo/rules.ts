import type { SoloRuleName } from '../../games/solo.ts';
import { coloring } from './coloring.ts';
import { loop } from './loop.ts';
import { path } from './path.ts';
import type { SoloRule } from './rule.ts';
import { sums } from './sums.ts';

export const SOLO_RULES: Readonly<Record<SoloRuleName, SoloRule>> = { path, coloring, sums, loop };
