/** Python that makes the project in the folder `site`, and fills it with one club's jobs and notes. */
export const seed = (host: string): string => `
from datetime import datetime, timedelta
from pkg_resources import resource_filename
from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Milestone, Ticket
from trac.util.datefmt import to_utimestamp, utc
from trac.web.session import DetachedSession
from trac.wiki.admin import WikiAdmin
from trac.wiki.model import WikiPage

env = Environment(os.path.abspath('site'), create=True, options=[
    ('project', 'name', 'Village hall'),
    ('header_logo', 'src', 'common/trac_banner.png'),
    ('trac', 'base_url', 'http://${host}'),
    # A preview that comes by a timer would move the buttons between a look and a press.
    ('trac', 'auto_preview_timeout', '0'),
    ('notification', 'smtp_enabled', 'true'),
    ('notification', 'email_sender', 'SendmailEmailSender'),
    ('notification', 'sendmail_path', './sendmail'),
])
# Links that say how old a thing is must hold still through a crawl.
def ago(days): return datetime.now(utc) - timedelta(days=days)

WikiAdmin(env).load_pages(resource_filename('trac.wiki', 'default-pages'))
env.db_transaction('UPDATE wiki SET time = %s', (to_utimestamp(ago(400)),))
PermissionSystem(env).grant_permission('robin', 'TRAC_ADMIN')
PermissionSystem(env).grant_permission('dana', 'MILESTONE_ADMIN')
for name in ['robin', 'dana', 'sam']:
    session = DetachedSession(env, name)
    session.update(name=name.title() + ' Reed', email=name + '@example.test')
    session.save()

for name, text, days in [
    ('WikiStart', '= Village hall =\\nSee OpeningHours and KeyHolders.', 9),
    ('OpeningHours', '= Opening hours =\\nWeekdays, nine to five.', 8),
    ('OpeningHours', '= Opening hours =\\nWeekdays, nine to six.', 4),
    ('KeyHolders', '= Key holders =\\n * Robin\\n * Dana', 7),
]:
    page = WikiPage(env, name)
    page.text = text
    page.save('dana', '', ago(days))

env.db_transaction('DELETE FROM milestone')
for name in ['Roof', 'Fair']:
    milestone = Milestone(env)
    milestone.name, milestone.description = name, 'Plans and jobs.'
    milestone.insert()
env.db_transaction('DELETE FROM component')
for name in ['Building', 'Garden']:
    env.db_transaction("INSERT INTO component VALUES (%s, 'dana', '')", (name,))

for summary in ['Clear the gutters', 'Replace two slates', 'Get a quote for lead']:
    ticket = Ticket(env)
    ticket.populate(dict(summary=summary, description='North side.', reporter='robin', owner='dana', status='new',
        type='task', priority='major', milestone='Roof', component='Building', version='', keywords='', cc=''))
    ticket.insert(ago(5))
Ticket(env, 1).save_changes('dana', 'The long ladder is in the shed.', ago(3))
env.shutdown()
`;
