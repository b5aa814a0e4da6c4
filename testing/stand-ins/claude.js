// Stands in for `claude mcp add`, with its documented options, and prints the server that it would save.
import { Command, Option } from 'commander';

const program = new Command('claude');
program
  .command('mcp')
  .command('add <name> <command> [args...]')
  .addOption(new Option('-s, --scope <scope>').choices(['local', 'user', 'project']))
  .option('-e, --env <variables...>')
  .action((name, command, args, { env = [] }) => {
    const variables = env.map((each) => {
      const [, key, value] = /^(\w+)=(.*)$/s.exec(each) ?? program.error(`Invalid environment variable: ${each}`);
      return [key, value];
    });
    console.log(JSON.stringify({ mcpServers: { [name]: { command, args, env: Object.fromEntries(variables) } } }));
  });
program.parse();
