// A game under review: its graded deals so far, and the reader's place in it.

import { isMarked } from "../coach/grades.js";

/** @typedef {{deal: number, step: number}} Place both count from 0 */
/** @typedef {{table: string, game: number} | {file: string}} Source */

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.max(0, Math.min(Math.trunc(value) || 0, most));

/** It fires "change" when the place or the seat changes, or a deal is graded. */
export class Review extends EventTarget {
  deal = 0;
  step = 0;
  closed = false;

  /**
   * @param {Outline} outline
   * @param {Source} source
   */
  constructor(outline, source) {
    super();
    this.outline = outline;
    this.source = source;
    this.seat = outline.seat ?? 0;
    /** @type {(DealReview | null)[]} */
    this.graded = outline.deals.map(() => null);
  }

  get side() {
    return this.outline.seats[this.seat].side;
  }

  get current() {
    return this.graded[this.deal];
  }

  get gradedCount() {
    return this.graded.filter(Boolean).length;
  }

  get complete() {
    return !this.graded.includes(null);
  }

  /** A step past the end of a deal is its end. @param {Place} place */
  go({ deal, step }) {
    this.deal = within(deal, this.graded.length - 1);
    this.step = within(step, (this.current?.steps.length ?? Infinity) - 1);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} seat */
  follow(seat) {
    this.seat = within(seat, this.outline.seats.length - 1);
    this.go(this);
  }

  /** @type {(deal: number, graded: DealReview) => void} */
  add(deal, graded) {
    this.graded[deal] = graded;
    this.go(this);
  }

  /** @type {(way: 1 | -1) => Place | undefined} */
  nextStep(way) {
    const [deal, step] = [this.deal + way, this.step + way];
    if (this.current?.steps[step]) return { deal: this.deal, step };
    return deal in this.graded ? { deal, step: way > 0 ? 0 : Infinity } : undefined;
  }

  /** @type {(way: 1 | -1) => Place | undefined} */
  nextMark(way) {
    const marked = way > 0 ? this.marked() : this.marked().reverse();
    return marked.find(({ deal, step }) => (deal - this.deal || step - this.step) * way > 0);
  }

  /** Every seat's, in the deals that are graded. */
  get decisions() {
    return this.graded.flatMap((graded) => graded?.decisions ?? []);
  }

  /** How many decisions went ungraded for a guessed card. */
  get ungraded() {
    return this.decisions.filter(({ grade }) => grade === "unknown").length;
  }

  /** @returns {(Decision & Place)[]} */
  decisionsOf(seat = this.seat) {
    return this.graded.flatMap((graded, deal) =>
      (graded?.decisions ?? [])
        .filter((decision) => decision.seat === seat)
        .map((decision) => ({ ...decision, deal, step: decision.place - 1 })),
    );
  }

  marked() {
    return this.decisionsOf().filter(isMarked);
  }

  /** Draws now and after each change, unless what `drawnFrom` gives is as it was. */
  watch(/** @type {() => unknown} */ drawnFrom, /** @type {() => void} */ draw) {
    let drawn = "";
    const update = () => {
      const wanted = JSON.stringify([drawnFrom()]);
      if (wanted !== drawn) draw();
      drawn = wanted;
    };
    this.addEventListener("change", update);
    update();
  }
}

/** @param {Decision} decision */
export const playedOption = ({ options, action }) => options.find((one) => one.action === action);
