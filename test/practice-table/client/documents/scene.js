import { applyChanges } from "../../common/changes.js";
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, TOKEN_DISPOSITIONS } from "../../common/constants.js";
import { embeddedOf } from "../../common/schema.js";
import { onNews } from "../hooks.js";
import { canvas, documentClasses, game } from "../state.js";
import { refuse, strict } from "../strict.js";
import { viewScene } from "../ui/canvas.js";
import { defineDocument, Document } from "./document.js";
import { moveToken } from "./movement.js";

export class Scene extends Document {
  get grid() {
    const { grid } = this._source;
    // A square grid counts a diagonal step as one, which is Foundry's default.
    const stride = (a, b) => (grid.type === 1 ? Math.max : Math.hypot)(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
    const cell = ({ x, y }) =>
      grid.type === 1
        ? { x: Math.floor(x / grid.size), y: Math.floor(y / grid.size) }
        : { x: x / grid.size, y: y / grid.size };
    const measurePath = ([from, to, ...more]) =>
      more.length
        ? refuse("The practice table measures between two points.")
        : strict("GridMeasurePathResult", { distance: stride(cell(from), cell(to)) * grid.distance });
    return strict("Scene#grid", {
      ...grid,
      measurePath,
      sizeX: grid.size,
      sizeY: grid.size,
      isGridless: grid.type === 0,
    });
  }

  get dimensions() {
    const { width: sceneWidth, height: sceneHeight, padding } = this;
    const { size, distance, units } = this._source.grid;
    const [sceneX, sceneY] = [sceneWidth, sceneHeight].map((length) => Math.ceil((length * padding) / size) * size);
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    return strict("Scene#dimensions", {
      ...{ width, height, sceneX, sceneY, sceneWidth, sceneHeight, size, distance, units },
      distancePixels: size / distance,
      rect: { x: 0, y: 0, width, height },
      sceneRect: { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight },
    });
  }

  get isView() {
    return canvas.scene === this;
  }

  async view() {
    await viewScene(this);
    return this;
  }

  async activate() {
    return this.active ? this : this.update({ active: true });
  }
}

export class TokenDocument extends Document {
  #synthetic;

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    return (this.#synthetic ??= new documentClasses.Actor(this.#actorSource(), { parent: this }));
  }

  /** A synthetic actor does not notice a change that was made to its base actor's source alone. */
  get delta() {
    return this.actorLink ? null : strict("ActorDelta", { updateSyntheticActor: () => this._refreshActor() });
  }

  get isLinked() {
    return this.actorLink;
  }

  get isSecret() {
    return this.disposition === TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get object() {
    return (this.parent?.isView && canvas.tokens.get(this.id)) || null;
  }

  getUserLevel(user = game.user) {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  move(waypoints, options) {
    return moveToken(this, waypoints, options);
  }

  #actorSource() {
    return applyChanges(this.baseActor.toObject(), this._source.delta);
  }

  _refreshActor() {
    if (this.#synthetic && this.baseActor) this.#synthetic._reset(this.#actorSource());
  }

  _receive(changes) {
    super._receive(changes);
    if ("delta" in changes || "actorId" in changes) this._refreshActor();
  }
}

defineDocument("Scene", Scene);
defineDocument("Token", TokenDocument);

function followActor(actor) {
  if (!actor || actor.isToken) return;
  for (const scene of game.scenes)
    for (const token of scene.tokens) if (token.actorId === actor.id) token._refreshActor();
}

onNews("Actor", (action, actor) => followActor(actor));
for (const [type, field] of embeddedOf("Actor")) {
  onNews(type, (action, { parent: actor }) => {
    if (actor?.isToken) actor.token._source.delta[field] = actor[field].toJSON();
    followActor(actor);
  });
}
