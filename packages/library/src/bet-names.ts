import type { BetName, BuiltInBet } from "@baccarat/engine";

/**
 * What a program hands in can name any built-in bet. `BetName` itself cannot grow, or a program that lists
 * its members would no longer compile.
 */
export type WithBuiltIn<Given> = Given extends { readonly on: BetName }
  ? Omit<Given, "on"> & { readonly on: BetName | BuiltInBet }
  : Given;
