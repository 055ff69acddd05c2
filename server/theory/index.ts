// The values of short games. Definitions follow Siegel's Combinatorial Game Theory.

export { type Integer, toInteger } from './integer.js';
export { nimProduct, nimSum } from './nim-arithmetic.js';
export { Rational } from './rational.js';
export { Surreal, type SurrealTerm, signExpansion } from './surreal.js';
