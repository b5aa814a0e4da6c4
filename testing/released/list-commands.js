// Prints the commands and flags of the built command line as JSON. Asking each for --help takes twenty processes.
import { Command } from 'commander';

function describe(command, name) {
  const own = {
    name,
    arguments: command.registeredArguments.map(({ required, variadic, argChoices }) => ({
      required,
      variadic,
      choices: argChoices,
    })),
    flags: command.options.map(({ long, short, required, mandatory, argChoices }) => ({
      long,
      short,
      takesValue: required,
      mandatory,
      choices: argChoices,
    })),
  };
  const below = command.commands.flatMap((each) =>
    [each.name(), ...each.aliases()].flatMap((word) => describe(each, `${name} ${word}`)),
  );
  return [own, ...below];
}

Command.prototype.parseAsync = async function () {
  console.log(JSON.stringify(describe(this, this.name())));
};
await import('../../bin/tapwarden.js');
