/** The scene that keeps a new chase. None of the three needs a canvas. */
export function homeScene(): Scene.Stored | undefined {
  return game.scenes.viewed ?? game.scenes.active ?? game.scenes.contents[0];
}
