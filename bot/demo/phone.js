// What a game needs of simcord's page: to remember the player, open threads and follow the play.
// This runs before the page's own script, and learns what it needs from the answers that one gets.

const $ = (id) => document.getElementById(id);
const timeline = $("channel-timeline");
const messages = $("channel-message-list");

// Who and where this tab is. The key in the address tells one run of the demo from the next.
const recall = () => JSON.parse(sessionStorage.getItem(location.hash) ?? "{}");
const remember = (more) => sessionStorage.setItem(location.hash, JSON.stringify({ ...recall(), ...more }));

let demo = { places: [], commands: {} };
const plainFetch = window.fetch;
window.fetch = async (address, options) => {
  if (address === "/api/pages") options = { ...options, body: JSON.stringify(recall()) };
  const response = await plainFetch(address, options);
  if (!response.ok || !["/api/pages", "/api/state"].includes(address)) return response;
  const state = await response.json();
  remember({ viewer_id: state.viewerId });
  showBar(state.demo, state.channelId);
  // As on Discord, times are in the reader's zone.
  state.profile.timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return Response.json(state, response);
};

const places = document.createElement("select");
const placesControl = Object.assign(document.createElement("label"), { className: "viewer-control" });
placesControl.append(places);
$("toolbar").prepend(placesControl);
places.addEventListener("change", () => goTo(places.value));

function showBar(latest, here) {
  if (JSON.stringify(latest) === JSON.stringify(demo)) return;
  demo = latest;
  places.replaceChildren(...demo.places.map(({ id, name }) => new Option(`# ${name}`, id, false, id === here)));
  places.ariaLabel = demo.placeLabel;
  $("viewer-picker").ariaLabel = $("viewer-picker").parentElement.firstChild.textContent = demo.viewerLabel;
}

function goTo(place) {
  remember({ target_id: place });
  location.reload();
}

// As on Discord, a mention opens its channel or types its command.
messages.addEventListener("click", ({ target }) => {
  const name = target.textContent.slice(1);
  const place = target.matches(".mention") && demo.places.findLast((one) => one.name === name);
  if (place && place.id !== places.value) goTo(place.id);
  if (target.matches(".command-mention")) {
    const input = $("channel-composer-input");
    input.value = target.textContent;
    input.focus();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

function translateCommands(message) {
  for (const mention of message.querySelectorAll(".command-mention:not([data-listed])")) {
    const name = mention.textContent.slice(1);
    mention.textContent = mention.dataset.listed = `/${demo.commands[name] ?? name}`;
  }
}

// simcord words a countdown only when its message is edited.
setInterval(() => {
  const format = new Intl.RelativeTimeFormat(demo.locale);
  for (const time of messages.querySelectorAll("time.discord-timestamp")) {
    const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
    if (/\b(second|minute)/.test(time.textContent) && Math.abs(seconds) < 3600) {
      const [unit, size] = Math.abs(seconds) < 60 ? ["second", 1] : ["minute", 60];
      time.firstChild.data = format.format(Math.round(seconds / size), unit);
    }
  }
}, 1000);

// An edited message is built afresh, so its last picture stands in until the new one has loaded.
const lastPictures = new WeakMap();
function keepPicture(message) {
  const picture = message.querySelector("img.gallery-image:last-child");
  const last = lastPictures.get(message);
  if (!picture || picture === last || picture.hidden) return;
  if (last) {
    picture.before(last);
    picture.hidden = true;
  }
  picture.addEventListener("load", () => {
    if (!picture.isConnected) return;
    last?.remove();
    picture.hidden = false;
    lastPictures.set(message, picture);
  });
}

// The page follows a new message, and the hand's turn unless a later answer is being read.
// It lets go when the player scrolls, or presses something else.
const cues = new WeakMap();
let followed = null;
let pressed = null;
for (const kind of ["wheel", "touchmove", "keydown"]) {
  timeline.addEventListener(kind, () => (followed = null), { passive: true });
}
timeline.addEventListener("pointerdown", ({ target }) => {
  pressed = target.closest(".channel-message");
  if (pressed !== followed) followed = null;
});

function follow(message) {
  const isNew = !cues.has(message);
  const answers = [...messages.querySelectorAll(".channel-message:has(.message-ephemeral-note)")];
  const cue = answers.includes(message) && message.textContent.includes("👉")
    && message.querySelector("img.gallery-image:last-child")?.alt;
  const turnHasCome = cue && cue !== cues.get(message) && [answers.at(-1), pressed].includes(message);
  cues.set(message, cue);
  if (turnHasCome || (isNew && !message.nextElementSibling)) followed = message;
}

function keepInSight() {
  if (!followed?.isConnected) return;
  if (followed.nextElementSibling) followed.scrollIntoView({ block: "end" });
  else timeline.scrollTop = timeline.scrollHeight;
  // simcord holds the page where its last scroll event saw it.
  timeline.dispatchEvent(new Event("scroll"));
}

new ResizeObserver(keepInSight).observe(messages);
new MutationObserver(() => {
  for (const message of messages.querySelectorAll(".channel-message")) {
    translateCommands(message);
    keepPicture(message);
    follow(message);
  }
  keepInSight();
}).observe(messages, { childList: true, subtree: true });
