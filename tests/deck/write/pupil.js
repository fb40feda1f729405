/** Plays the `<match-lesson>` of a page or frame for some rounds, or to its end. It may err first. */
export function playRounds(frame, { rounds = Number.MAX_SAFE_INTEGER, errs = false } = {}) {
  return frame.locator('match-lesson').evaluate(
    (lesson, [most, isWrongFirst]) => {
      const { game } = lesson;
      for (let round = 0; round < most && lesson.state !== 'done'; round++) {
        lesson.next();
        game.start();
        game.resume();
        const tiles = game.tiles.filter(({ matched }) => !matched);
        const pairs = [...new Set(tiles.map(({ face }) => face))]
          .map((face) => tiles.filter((tile) => tile.face === face))
          .filter(({ length }) => length === 2);
        const isFirstSide = ({ content }) =>
          lesson.deck.pairs.some(([side]) => JSON.stringify(side) === JSON.stringify(content));
        const isWrong = isWrongFirst && round === 0;
        const wrong = isWrong
          ? [pairs[0].find(isFirstSide), pairs[1].find((tile) => !isFirstSide(tile))]
          : [];
        for (const { row, column } of [...wrong, ...pairs.flat()]) game.pick(row, column);
      }
      return lesson.result;
    },
    [rounds, errs],
  );
}

export function readLesson(frame, name) {
  return frame.locator('match-lesson:defined').evaluate((lesson, key) => lesson[key], name);
}
