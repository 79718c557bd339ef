import { betNameSchema } from "@baccarat/engine";
import type { TypedHand } from "@baccarat/text";
import * as z from "zod/mini";
import { asJson, type Kept } from "../browser/kept.js";
import { rulesTextSchema } from "../components/rules-text.js";
import type { Page } from "../shell/page.js";

export interface DisputeForm {
  readonly hand: TypedHand;
  readonly rules: string;
  /** Once asked for, the finding follows every edit, so that it is never about other cards than those shown. */
  readonly isJudged: boolean;
}

const betSchema = z.catchall(z.object({ seat: z.int(), on: betNameSchema, stake: z.string() }), z.string());
const formSchema = z.object({
  hand: z.catchall(z.object({ bets: z.optional(z.array(betSchema)) }), z.string()),
  rules: rulesTextSchema,
  isJudged: z.boolean(),
});

export const createDisputeForm = (page: Page): Kept<DisputeForm> =>
  page.keepDraft<DisputeForm>(
    "dispute.1.form",
    { hand: {}, rules: "punto-banco", isJudged: false },
    asJson<DisputeForm>(formSchema),
  );
