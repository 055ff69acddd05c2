import type { SideName } from '../../protocol/data.js';

export const OTHER_SIDE: Readonly<Record<SideName, SideName>> = { left: 'right', right: 'left' };
