import { html, nothing, render, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { ModalForm } from "../../standin/forms.ts";
import {
  CROWD_SIZES,
  LANGUAGES,
  type MessageView,
  offeredLocale,
  type PersonView,
  type Setting,
  SKIPS,
  type Update,
} from "../view.ts";
import { Composer } from "./composer.ts";
import type { Reader } from "./markdown.ts";
import { messageBox, type MessageContext } from "./messages.ts";
import { showModal } from "./modal.ts";
import { ignoreSecondTaps } from "./second-tap.ts";
import { appsMenu } from "./selects.ts";

const EXAMPLES: readonly string[] = [
  "/mexico 10 5 @Cleo @Dev",
  "/fivedice",
  "/mexico 10 5 live",
  "/fivedice slow @Ben",
  "/mexico party",
  "/dice daily",
  "/dice play",
  "/dice help",
];
const STOPPED = "The playground has stopped. Start it again to carry on.";
/** The page asks for news, as a browser keeps only six connections to a server open across all its tabs. */
const POLL_MS = 200;
/** This many px of a message show who sent it. */
const ENOUGH_TO_NOTICE = 48;

/** Who is looking, where, and in which language. It lives in the address, so that two tabs can be two people. */
const query = new URLSearchParams(location.search);
const messages = new Map<string, MessageView>();
let setting: Setting | undefined;
let latest: Update | undefined;
let problem = "";
/** The newest message, until it has been on screen. */
let unseen: string | undefined;
/** How many of the person's actions have no answer on screen yet. */
let unanswered = 0;
let refreshing: Promise<void> = Promise.resolve();

function apply(update: Update): void {
  latest = update;
  if (update.setting) {
    setting = update.setting;
    messages.clear();
  }
  if (!update.setting) unseen = update.changed.findLast(({ id }) => !messages.has(id))?.id ?? unseen;
  for (const id of update.gone) messages.delete(id);
  for (const message of update.changed) messages.set(message.id, message);
}

async function fetchNews(): Promise<void> {
  const address = (): string => `/view?${query.toString()}&since=${latest?.cursor ?? ""}`;
  const [asked, problemBefore] = [address(), problem];
  let update: Update | undefined;
  try {
    const response = await fetch(asked);
    if (response.status === 200) update = (await response.json()) as Update;
    if (response.ok && problem === STOPPED) problem = "";
  } catch {
    problem = STOPPED;
  }
  // The answer is out of date if the person or place has changed.
  if (update && asked === address()) apply(update);
  if (update || problem !== problemBefore) draw();
}

/** One at a time, or an older answer could arrive first and leave the newer one unusable. */
function refresh(): Promise<void> {
  refreshing = refreshing.then(fetchNews, fetchNews);
  return refreshing;
}

function reader(): Reader {
  return {
    locale: offeredLocale(query.get("locale")),
    people: setting?.people ?? [],
    now: Date.now() + (latest?.ahead ?? 0),
  };
}

async function replyTo(sent: Promise<Response>): Promise<{ refusal: string; modal?: ModalForm }> {
  try {
    const response = await sent;
    if (!response.ok) return { refusal: await response.text() };
    return {
      refusal: "",
      modal: response.status === 200 ? ((await response.json()) as ModalForm) : undefined,
    };
  } catch {
    return { refusal: STOPPED };
  }
}

async function call(method: string, path: string, body?: object): Promise<boolean> {
  const asked = query.toString();
  const sent = fetch(`${path}?${asked}`, { method, body: JSON.stringify(body) });
  unanswered++;
  draw();
  const { refusal, modal } = await replyTo(sent);
  if (asked === query.toString()) {
    problem = refusal;
    if (modal)
      showModal(
        modal,
        reader(),
        (value) => void call("POST", "/interactions", { modal: modal.custom_id, value }),
      );
  }
  await refresh();
  unanswered--;
  draw();
  return refusal === "";
}

function scrollToNewest(): void {
  document.querySelector("main")?.scrollTo(0, 0);
}

/** Shows the way down to a message that arrived below the fold. */
function markUnseen(): void {
  const top = document.querySelector(`[data-id="${unseen}"]`)?.getBoundingClientRect().top;
  const fold = document.querySelector("main")?.getBoundingClientRect().bottom ?? 0;
  if (top === undefined || top + ENOUGH_TO_NOTICE < fold) unseen = undefined;
  document.querySelector(".jump")?.toggleAttribute("hidden", unseen === undefined);
}

const composer = new Composer((typed, file) => {
  scrollToNewest();
  return call("POST", "/interactions", { typed, file });
}, draw);

function choose(key: "as" | "in" | "locale", id: string): void {
  query.set(key, id);
  history.replaceState(null, "", `?${query.toString()}`);
  latest = undefined;
  problem = "";
  void refresh().then(scrollToNewest);
}

function skip({ target }: Event): void {
  const select = target as HTMLSelectElement;
  void call("POST", "/skip", { ms: Number(select.value) });
  select.value = "";
}

function sendCrowd({ target }: Event): void {
  const select = target as HTMLSelectElement;
  void call("POST", "/crowd", { people: Number(select.value) });
  select.value = "";
}

function roleOf({ moderator, managesServer }: PersonView): { title: string; mark: string } {
  if (moderator) return { title: ", a moderator", mark: " 🛡️" };
  return managesServer ? { title: ", who has Manage Server", mark: " ⚙️" } : { title: "", mark: "" };
}

function chooseLanguage({ target }: Event): void {
  const select = target as HTMLSelectElement;
  choose("locale", select.value);
  select.value = "";
}

/** Closed, it shows only the language's code, as a phone has no room for its name. */
function languageMenu(): TemplateResult {
  return html`<select
    class="action language"
    aria-label="Language"
    title="Your language"
    @change=${chooseLanguage}
  >
    <option value="" hidden .text=${offeredLocale(query.get("locale")).slice(0, 2).toUpperCase()}></option>
    ${LANGUAGES.map(({ locale, name }) => html`<option value=${locale} lang=${locale}>${name}</option>`)}
  </select>`;
}

function topBar({ me, place, people, places }: Setting): TemplateResult {
  return html`<nav>
    <div>
      <select
        class="place"
        aria-label="Place"
        @change=${(event: Event) => choose("in", (event.target as HTMLSelectElement).value)}
      >
        ${places.map(({ id, name }) => html`<option value=${id} ?selected=${id === place}>${name}</option>`)}
      </select>
      <button title="The others say a screenful" @click=${() => void call("POST", "/chatter")}>
        Chatter
      </button>
      <select class="action" aria-label="Crowd" title="A crowd joins the newest lobby" @change=${sendCrowd}>
        <option value="" hidden>Crowd</option>
        ${CROWD_SIZES.map((people) => html`<option value=${people}>${people} join</option>`)}
      </select>
      <select class="action" aria-label="Skip ahead" @change=${skip}>
        <option value="" hidden>Skip ahead</option>
        ${Object.entries(SKIPS).map(([name, ms]) => html`<option value=${ms}>${name}</option>`)}
      </select>
    </div>
    <div>
      <div role="group" aria-label="Play as">
        ${people
          .filter(({ present, bot }) => present && !bot)
          .map(
            (person) =>
              html`<button
                class=${latest?.pinged.includes(person.id) ? "pinged" : ""}
                aria-pressed=${person.id === me}
                title="Play as ${person.name}${roleOf(person).title}"
                @click=${() => choose("as", person.id)}
              >
                ${person.name}${roleOf(person).mark}
              </button>`,
          )}
      </div>
      ${languageMenu()}
    </div>
  </nav>`;
}

function welcome(): TemplateResult {
  return html`<div class="welcome">
    <h1>Dice Cup playground</h1>
    <p>
      The real bot, behind a stand-in for Discord on your own machine. Choose who you are at the top, then
      type a command or pick one:
    </p>
    <div class="row">
      ${EXAMPLES.map((line) => html`<button @click=${() => composer.write(`${line} `)}>${line}</button>`)}
    </div>
  </div>`;
}

/** A button that goes or turns grey hands the focus to its message, or to the newest if that has gone too. */
function keepingFocus(change: () => void): void {
  const focused = document.activeElement;
  const message = focused?.closest("article");
  change();
  if (!focused || !message || (focused.isConnected && !focused.matches(":disabled"))) return;
  const heir = message.isConnected ? message : document.querySelector<HTMLElement>("article:last-of-type");
  heir?.focus({ preventScroll: true });
}

function draw(): void {
  if (!setting || !latest) return;
  const locale = offeredLocale(query.get("locale"));
  const context: MessageContext = {
    ...reader(),
    press: (message, button) => void call("POST", "/interactions", { message, button }),
    find: (message) => messages.get(message),
    select: (message, select, values) => void call("POST", "/interactions", { message, select, values }),
    remove: (message) => void call("DELETE", `/messages/${message}`),
    fileUrl: (message, name) => `/files/${message}/${encodeURIComponent(name)}?${query.toString()}`,
  };
  const boxes = repeat(
    messages.values(),
    ({ id }) => id,
    (message) => messageBox(message, context),
  );
  const apps = appsMenu(
    setting,
    locale,
    (command, target) => void call("POST", "/interactions", { command, target }).then(scrollToNewest),
  );
  const page = html`${topBar(setting)}
    <main aria-busy=${unanswered > 0} @scroll=${markUnseen}><div>${welcome()}${boxes}</div></main>
    <div class="fold"><button class="jump" hidden @click=${scrollToNewest}>New message ↓</button></div>
    ${problem ? html`<p role="alert">${problem}</p>` : nothing} ${composer.draw(setting, locale, apps)}`;
  keepingFocus(() => render(page, document.body));
  markUnseen();
  document.title = `${latest.pinged.includes(setting.me) ? "🔔 " : ""}Dice Cup playground`;
}

async function follow(): Promise<void> {
  await refresh();
  setTimeout(() => void follow(), POLL_MS);
}

ignoreSecondTaps();
void follow();
// Countdowns tick on the reader's screen, as they do in Discord.
setInterval(draw, 1000);
