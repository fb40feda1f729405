const usage = `Usage: match-game <command> [options]

  pack     Makes a deck, a one-file lesson or a SCORM package from a word list
  report   Makes a report from pupils' hand-in codes
  serve    Serves the site, homework, live classes, and online Battleship and match races`;

/** Each is loaded when it is asked for, so that packing starts none of the server's code. */
const commands = {
  pack: () => import('./pack.js'),
  report: () => import('./report.js'),
  serve: () => import('./serve.js'),
};

// The build puts this file at dist/server/cli.js.
const root = new URL('../..', import.meta.url);
const args = process.argv.slice(2);
const name = args.find((arg): arg is keyof typeof commands => Object.hasOwn(commands, arg));

try {
  if (name) {
    const { run } = await commands[name]();
    await run(args.toSpliced(args.indexOf(name), 1), root);
  } else if (args.includes('--help') || args.includes('-h')) {
    const loaded = await Promise.all(Object.values(commands).map((load) => load()));
    console.log([usage, ...loaded.map((command) => command.usage)].join('\n\n'));
  } else {
    throw new Error('The commands are "pack", "report" and "serve". Try --help.');
  }
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  // A server that failed to start may hold handles open, so the process is ended outright.
  process.stderr.write(`match-game: ${message || code}\n`, () => process.exit(1));
}
