import type { Cause } from "./chat.ts";
import type { ModalForm, ModalSelect } from "./forms.ts";
import type { Member } from "./world.ts";

/** A modal as the bot sent it, with the press that opened it. */
export interface Modal extends ModalForm {
  readonly cause: Cause;
  /** The id of the pressed message. */
  readonly pressed: string;
}

function valuesOf({ options, required = true }: ModalSelect, value: string | undefined): string[] {
  const chosen = options.filter((one) => (value === undefined ? one.default : one.value === value));
  if (chosen.length === 0 && value !== undefined) throw new Error("That modal does not offer this choice.");
  if (chosen.length === 0 && required) throw new Error("That modal needs a choice.");
  return chosen.map((one) => one.value);
}

/** A submit's `data`. Discord numbers the components in order, and leaves out their words. */
export function submissionJson({ custom_id, components }: ModalForm, value: string | undefined): object {
  let id = 0;
  return {
    custom_id,
    components: components.map((part) => {
      const numbered = { type: part.type, id: ++id };
      if (part.type === 10) return numbered;
      const select = part.component;
      const values = valuesOf(select, value);
      return { ...numbered, component: { type: select.type, id: ++id, custom_id: select.custom_id, values } };
    }),
  };
}

function contentsOf({ title, components }: ModalForm): string {
  return JSON.stringify([title, components]);
}

/** Every modal that has been opened. Closing one sends nothing, so any of them may yet be submitted. */
export class Modals {
  readonly #opened: Modal[] = [];

  open(modal: Modal): Modal {
    const earlier = this.last(modal.cause.member, modal.custom_id);
    if (earlier && contentsOf(earlier) !== contentsOf(modal))
      throw new Error(`a phone would show the earlier contents of modal ${modal.custom_id}`);
    this.#opened.push(modal);
    return modal;
  }

  /** The modal last opened for this person, or the last with that `custom_id`. */
  last(member: Member, id?: string): Modal | undefined {
    return this.#opened.findLast(
      ({ cause, custom_id }) => cause.member.id === member.id && (id === undefined || custom_id === id),
    );
  }
}
