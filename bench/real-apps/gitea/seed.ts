import { PASSWORD } from '../web-app.ts';

const ISSUES = [
  ['Fix the garden gate', 'The latch sticks when it rains.'],
  ['Boiler service', 'The engineer comes on Thursday at nine.'],
  ['Order firewood', 'Two cubic metres, before November.'],
  ['Paint the hallway', 'Which colour?'],
];

/** A household's repository, with issues, a pull request, a wiki and a second member. */
export async function seed(port: number): Promise<void> {
  async function api(user: string, path: string, body: object, method = 'POST'): Promise<void> {
    const response = await fetch(`http://127.0.0.1:${port}/api/v1${path}`, {
      method,
      headers: { 'content-type': 'application/json', authorization: `Basic ${btoa(`${user}:${PASSWORD}`)}` },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`Gitea refused ${path}: ${await response.text()}`);
  }

  for (const username of ['robin', 'dana', 'sam']) {
    const account = { username, email: `${username}@example.test`, password: PASSWORD, must_change_password: false };
    await api('root', '/admin/users', account);
  }
  await api('dana', '/user/repos', { name: 'recipes', auto_init: true });
  await api('robin', '/user/repos', { name: 'house', auto_init: true });
  const house = '/repos/robin/house';
  await api('robin', `${house}/collaborators/dana`, { permission: 'write' }, 'PUT');
  await api('robin', `${house}/labels`, { name: 'urgent', color: '#cc3333' });
  await api('robin', `${house}/milestones`, { title: 'Winter' });
  for (const [title, body] of ISSUES) await api('dana', `${house}/issues`, { title, body });
  await api('dana', `${house}/contents/budget.md`, { content: btoa('Heating: 900\n'), new_branch: 'budget' });
  await api('dana', `${house}/pulls`, { title: 'Add the budget', head: 'budget', base: 'main' });
  await api('robin', `${house}/wiki/new`, { title: 'Home', content_base64: btoa('Bins go out on Monday.') });
}
