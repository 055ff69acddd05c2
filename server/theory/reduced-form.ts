import { remembering } from './inspect.js';
import { STAR } from './simple-values.js';
import { leftStopOf, rightStopOf, type Value, ZERO } from './store.js';
import { withBonus } from './temperature.js';

/** Replaces each follower with equal stops by that number, and gives `bonus` to every other move. */
function withoutInfinitesimals(bonus: Value): (v: Value) => Value {
  const strip: (v: Value) => Value = remembering((v) =>
    leftStopOf(v) === rightStopOf(v) ? leftStopOf(v) : withBonus(v, strip, bonus),
  );
  return strip;
}

const cooledByStar = withoutInfinitesimals(STAR);
const projected = withoutInfinitesimals(ZERO);

/** The simplest game infinitesimally close to `v`. Calistrate's construction: cool by star, then drop the stars. */
export function reducedForm(v: Value): Value {
  return projected(cooledByStar(v));
}
