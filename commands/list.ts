import type { Definition } from "./base.ts";
import { diceCommand } from "./dice.ts";
import { fiveDiceCommand } from "./fivedice.ts";
import { mexicoCommand } from "./mexico.ts";

export const DEFINITIONS: readonly Definition[] = [mexicoCommand, fiveDiceCommand, diceCommand];
