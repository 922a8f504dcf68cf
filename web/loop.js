// Runs the game's passes: one for each frame while anything moves, and none at all while nothing can change.
import { expectNoPass, expectPass } from "./working.js";

export class Loop {
  /** `tick` makes a pass, and says for how many seconds the game can rest; or nothing, if it cannot go on. */
  constructor(tick, broken) {
    Object.assign(this, { tick, broken });
    this.isStopped = this.isInPass = false;
    this.frame = this.timer = undefined;
  }

  wake = () => {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.pass();
    });
  };

  pass = () => {
    if (this.isStopped) return expectNoPass();
    if (this.isInPass) return this.wake();
    clearTimeout(this.timer);
    let rest;
    this.isInPass = true;
    try {
      rest = this.tick();
    } catch (error) {
      console.error(error);
    }
    this.isInPass = false;
    (rest === 0 ? expectPass : expectNoPass)();
    if (rest === undefined) {
      this.isStopped = true;
      this.broken();
    } else if (rest === 0) this.wake();
    else if (rest < Infinity) this.timer = setTimeout(this.pass, Math.ceil(1000 * rest));
  };
}
