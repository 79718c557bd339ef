import { type DrawingRules, openingTurn, type Turn } from "../coup/turn.js";
import { type Course, courseOf } from "../rules/facts.js";

/** Stands for a third card in `courseIndex` when there is none. */
export const NO_THIRD = 10;
export const COURSE_INDEXES: number = 100 * 11 * 11;

/** A number for each course, so that odds and simulations can look it up in an array. */
export function courseIndex(
  playerOpening: number,
  bankerOpening: number,
  playerThird: number,
  bankerThird: number,
): number {
  return ((playerOpening * 10 + bankerOpening) * 11 + playerThird) * 11 + bankerThird;
}

const coursesByVariant: ReadonlyMap<number, Course>[] = [];

function findCourses(rules: DrawingRules): Map<number, Course> {
  const courses = new Map<number, Course>();
  const third = (value: number) => (value === NO_THIRD ? null : value);
  for (let openings = 0; openings < 100; openings++) {
    const [player, banker] = [Math.floor(openings / 10), openings % 10];
    const follow = (turn: Turn, playerThird: number, bankerThird: number): void => {
      if (!turn.draws) {
        const course = courseOf(player, banker, third(playerThird), third(bankerThird));
        courses.set(courseIndex(player, banker, playerThird, bankerThird), course);
        return;
      }
      for (let value = 0; value < 10; value++)
        if (turn.draws === "player") follow(turn.after(value), value, bankerThird);
        else follow(turn.after(value), playerThird, value);
    };
    follow(openingTurn(rules, player, banker), NO_THIRD, NO_THIRD);
  }
  return courses;
}

/** Every course that the machine lets a coup take, by its `courseIndex`. */
export function coursesOf(rules: DrawingRules): ReadonlyMap<number, Course> {
  const variant = Number(rules.earlyTie);
  coursesByVariant[variant] ??= findCourses(rules);
  return coursesByVariant[variant];
}
