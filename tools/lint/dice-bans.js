const ASK_THE_DICE = "Only src/dice judges a total or knows a game's dice. Ask diceKindOf(dice).";

/** For `no-restricted-syntax`, everywhere but in src/dice. */
export const diceSyntax = [
  'BinaryExpression[operator=/^[<>]/][left.property.name="total"][right.property.name="total"]',
  "BinaryExpression[operator=/^[!=]==$/] > Literal[value=/^(osr|aether|d20)$/]",
].map((selector) => ({ selector, message: ASK_THE_DICE }));
