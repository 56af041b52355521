import assert from "node:assert/strict";
import { test } from "node:test";
import { LEASE_MS, TIMEOUT_MS } from "../../game/static/game/queue/send-lock.js";
import { CHANNELS, LAG_MS, World } from "./world.mjs";

const SCHEDULES = Number(process.env.SCHEDULES ?? 2000);
const TICK_MS = 200;
const wordsOf = (actions) => actions.map(({ word }) => word);
/** A withdrawn action keeps its number, as `instead:7` for `costly:7`. */
const numbersOf = (actions) => actions.map(({ word }) => Number(word.split(":")[1]));
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** Two tabs, a player who hops between them, and a connection that misbehaves until the very end. */
async function playSchedule(seed, met) {
  const world = new World(seed);
  const fates = ["ok", "ok", ...["drop", "cut", "hang", "offline"].filter(() => world.below(2))];
  world.fate = () => count(world.pick(fates));
  world.delay = () => world.below(world.pick([30, 400, 400, 6000]));
  world.stamina = () => world.pick([1, 3, 99]);
  const count = (what) => {
    met[what] = (met[what] ?? 0) + 1;
    return what;
  };
  const channels = [CHANNELS[0], world.below(4) ? CHANNELS[0] : CHANNELS[1]];
  const games = Object.fromEntries(
    CHANNELS.map((name) => [name, { made: 0, confirmed: [], playedMs: 0, mayLoseMs: 0 }]),
  );
  let madeAt = 0;
  for (const channel of channels) world.open(channel);
  await world.pass(LAG_MS);

  function check() {
    for (const [name, game] of Object.entries(games)) {
      const saved = numbersOf(world.jar[name].log);
      assert.deepEqual(saved, upTo(saved.length), "an action was lost, doubled or reordered");
      assert.ok(saved.length >= game.confirmed.length, "a confirmed action was wiped");
      game.confirmed = saved;
      if (world.now - madeAt > LAG_MS && world.tabs.some(({ queue }) => queue.report === "saved")) {
        assert.equal(saved.length, game.made, '"saved" was said too soon');
      }
    }
  }

  async function think(ms) {
    for (let left = ms; left > 0; left -= TICK_MS) {
      const step = Math.min(left, TICK_MS);
      for (const tab of world.tabs) tab.watch.run(tab.queue.visible);
      for (const [name, game] of Object.entries(games)) {
        if (world.tabs.some((tab) => tab.channel === name && tab.queue.visible))
          game.playedMs += step;
      }
      await world.pass(step, check);
    }
  }

  for (let turn = 0; turn < 25; turn++) {
    const tab = world.pick(world.tabs);
    const game = games[tab.channel];
    const choice = count(
      world.pick(["tap", "tap", "tap", "tap", "costly", "look", "reload", "crash"]),
    );
    const ahead = tab.queue.ahead(tab.channel);
    if (choice === "look") {
      tab.queue.visible = !tab.queue.visible;
      tab.watch.run(tab.queue.visible);
      if (tab.queue.visible) tab.queue.refresh(tab.channel);
      game.mayLoseMs += 1000 + TICK_MS;
    } else if (choice === "reload" || choice === "crash") {
      const drawn = world.jar[tab.channel]; // The old page lives on until the new one arrives.
      await think(world.below(300));
      world.close(tab, { crashes: choice === "crash" });
      world.open(tab.channel, drawn);
      game.mayLoseMs += 1000 + TICK_MS;
    } else if (ahead && tab.queue.visible) {
      assert.deepEqual(
        numbersOf([...tab.shown.log, ...ahead]),
        upTo(game.made),
        "the page shows another game",
      );
      const fallback = choice === "costly" ? `instead:${game.made}` : undefined;
      tab.queue.push(tab.channel, { word: `${choice}:${game.made++}`, fallback });
      madeAt = world.now;
    }
    await think(LAG_MS + 1 + world.below(world.pick([100, 1000, 4000])));
  }

  [world.fate, world.delay] = [() => "ok", () => 20];
  for (const { watch, queue } of world.tabs) {
    watch.run(false);
    queue.visible = true;
    queue.wake();
  }
  await world.pass(LEASE_MS + 10_000, check);
  for (const { channel, queue, shown, watch, news } of world.tabs) {
    const { made, playedMs, mayLoseMs } = games[channel];
    assert.deepEqual([queue.state, queue.report], ["idle", "saved"]);
    assert.deepEqual(numbersOf(shown.log), upTo(made));
    assert.ok(!news.some(({ overruled }) => overruled));
    const counted = world.jar[channel].log.reduce((sum, { ms }) => sum + ms, watch.unsent);
    assert.ok(counted <= playedMs, `${counted} ms were counted of ${playedMs}`);
    assert.ok(counted >= playedMs - mayLoseMs, `only ${counted} ms were counted of ${playedMs}`);
    if (shown.log.some(({ withdrawn }) => withdrawn)) count("withdrawn");
  }
}

test(`nothing is lost or doubled in ${SCHEDULES} random schedules`, async () => {
  const met = {};
  for (let seed = 1; seed <= SCHEDULES; seed++) {
    await playSchedule(seed, met).catch((error) => {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    });
  }
  for (const what of ["drop", "cut", "hang", "offline", "reload", "crash", "withdrawn"]) {
    assert.ok(met[what] > SCHEDULES / 10, `too few schedules met "${what}"`);
  }
});

test("a tab that dies in mid-request holds up the others only for its lease", async () => {
  const world = new World(1);
  const [dying, other] = [world.open("solitaire"), world.open("solitaire")];
  world.fate = () => "hang";
  dying.queue.push("solitaire", { word: "first" });
  await world.pass(200);
  world.close(dying, { crashes: true });
  world.fate = () => "ok";
  other.queue.push("solitaire", { word: "second" });
  await world.pass(LEASE_MS + 1000);
  assert.deepEqual(wordsOf(other.shown.log), ["first", "second"]);
});

for (const [fate, within] of [
  ["offline", 200],
  ["drop", 4500],
  ["hang", TIMEOUT_MS + 200],
]) {
  test(`a shuffle is given up within ${within} ms of a connection that is "${fate}"`, async () => {
    const world = new World(1);
    const { queue } = world.open("solitaire");
    world.fate = () => fate;
    queue.push("solitaire", { word: "shuffle", costly: true, fallback: "resume" });
    await world.pass(within);
    assert.deepEqual(wordsOf(queue.ahead("solitaire")), ["resume"]);
    assert.equal(queue.report, "failing");
  });
}

test("but not if the server is known to have made it", async () => {
  const world = new World(1);
  const { queue } = world.open("solitaire");
  const fates = ["cut"];
  world.fate = () => fates.shift() ?? "offline";
  queue.push("solitaire", { word: "shuffle", costly: true, fallback: "resume" });
  await world.pass(20_000);
  assert.deepEqual(wordsOf(queue.ahead("solitaire")), ["shuffle"]);
});

test("a tab is told when another finds its actions stale", async () => {
  const world = new World(1);
  const [player, sender] = [world.open("solitaire"), world.open("memory")];
  player.queue.push("solitaire", { word: "match" });
  player.queue.close();
  world.jar.solitaire = { version: "elsewhere", tab: "", sequence: 0, log: [] };
  await world.pass(2000);
  assert.equal(sender.queue.report, "saved");
  assert.deepEqual([player.queue.ahead("solitaire"), player.queue.report], [null, "saving"]);
  player.queue.open();
  await world.pass(1000);
  assert.deepEqual(
    player.news.map(({ caughtUp }) => caughtUp),
    [true],
  );
});

test("a form waits until all is saved, and then has the connection to itself", async () => {
  const world = new World(1);
  const [player, lobby] = [world.open("solitaire"), world.open("memory")];
  world.delay = () => 3000;
  player.queue.push("solitaire", { word: "first" });
  await world.pass(200);
  let found = null;
  lobby.queue.lend(() => (found = wordsOf(world.jar.solitaire.log)));
  await world.pass(4000);
  assert.deepEqual(found, ["first"]);
  player.queue.push("solitaire", { word: "second" });
  await world.pass(2000);
  assert.deepEqual([lobby.queue.state, player.queue.state, world.inFlight], ["lent", "waiting", 0]);
});
