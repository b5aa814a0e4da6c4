import { settingsWith } from '../django/framework.ts';
import { PASSWORD } from '../web-app.ts';

const PARTS = ['contrib.redirects', 'embeds', 'sites', 'users', 'documents', 'images', 'search', 'admin'];
const CONTRIB = ['auth', 'contenttypes', 'messages', 'staticfiles'];
const APPS = [
  'garden',
  ...PARTS.map((name) => `wagtail.${name}`),
  'wagtail',
  'taggit',
  'django_filters',
  ...CONTRIB.map((name) => `django.contrib.${name}`),
];
export const MEDIA = 'media';

const settings = (host: string): string => `${settingsWith(APPS)}
WAGTAIL_SITE_NAME, WAGTAILADMIN_BASE_URL, MEDIA_ROOT, MEDIA_URL = 'Community garden', 'http://${host}', '${MEDIA}', '/media/'
# It reaches no other host.
WAGTAIL_ENABLE_UPDATE_CHECK, WAGTAIL_GRAVATAR_PROVIDER_URL, WAGTAILEMBEDS_FINDERS = False, None, []
EMAIL_BACKEND = 'django.core.mail.backends.dummy.EmailBackend'
# What a timer saves would be put down to whichever press came next.
WAGTAIL_AUTOSAVE_INTERVAL = WAGTAIL_EDITING_SESSION_PING_INTERVAL = 0
# A cache or a full-text index would not follow a restore.
CACHES = {'default': {'BACKEND': 'django.core.cache.backends.dummy.DummyCache'}}
WAGTAILSEARCH_BACKENDS = {'default': {'BACKEND': 'wagtail.search.backends.database.fallback'}}
PASSWORD_HASHERS = ['django.contrib.auth.hashers.MD5PasswordHasher']
`;

const URLS = `
from django.urls import include, path
from django.views.static import serve
urlpatterns = [
    path('admin/', include('wagtail.admin.urls')),
    path('documents/', include('wagtail.documents.urls')),
    path('media/<path:path>', serve, {'document_root': '${MEDIA}'}),
    path('', include('wagtail.urls')),
]
`;

const MODELS = `
from django.db import models
from wagtail.fields import RichTextField
from wagtail.models import Page

class Article(Page):
    summary = models.TextField(blank=True)
    body = RichTextField(blank=True)
    photo = models.ForeignKey('wagtailimages.Image', models.SET_NULL, '+', null=True, blank=True)
    content_panels = Page.content_panels + ['summary', 'body', 'photo']
`;

const ARTICLE = `{% load wagtailcore_tags %}<!doctype html>
<html lang="en"><title>{{ page.title }}</title><h1>{{ page.title }}</h1><p>{{ page.summary }}</p>{{ page.body|richtext }}</html>
`;

/** A community garden's site, with one kind of page. */
export const files = (host: string): Record<string, string> => ({
  'settings.py': settings(host),
  'urls.py': URLS,
  'garden/__init__.py': '',
  'garden/models.py': MODELS,
  'garden/migrations/__init__.py': '',
  'garden/templates/garden/article.html': ARTICLE,
});

/** A file's size and hash are stored now, or the first look at it would store them. */
export const seed = (host: string): string => `
import datetime, io, PIL.Image
from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from django.core.files.images import ImageFile
from django.utils import timezone
from garden.models import Article
from wagtail.contrib.redirects.models import Redirect
from wagtail.documents.models import Document
from wagtail.images.models import Image
from wagtail.models import Collection, Page, Site, Workflow
from wagtail.users.models import UserProfile
call_command('makemigrations', 'garden')
call_command('migrate')
# Lists say how long ago a thing was done, which must hold still during a crawl.
timezone.now = lambda: datetime.datetime(2024, 3, 1, 9, tzinfo=datetime.UTC)

robin = User.objects.create_superuser('robin', 'robin@example.test', '${PASSWORD}', first_name='Robin', last_name='Hale')
dana, sam = [
    User.objects.create_user(first.lower(), first.lower() + '@example.test', '${PASSWORD}', first_name=first, last_name=last)
    for first, last in [('Dana', 'Reed'), ('Sam', 'Ortiz')]
]
# Chromium never reports the end of the request that marks these as read.
UserProfile.objects.create(user=robin, dismissibles=dict.fromkeys(['help', 'editor-guide', 'whats-new-in-wagtail-7.3'], True))
Group.objects.get(name='Editors').user_set.add(dana, sam)
Collection.get_first_root_node().add_child(name='Committee')

def upload(model, title, file):
    item = model.objects.create(title=title, file=file, uploaded_by_user=robin)
    item.get_file_size(), item.get_file_hash()
    return item

def picture(title, colour):
    data = io.BytesIO()
    PIL.Image.new('RGB', (320, 240), colour).save(data, 'PNG')
    return upload(Image, title, ImageFile(data, colour + '.png'))

shed, _ = picture('The shed', 'brown'), picture('Pumpkins', 'orange')
upload(Document, 'Plot rules', ContentFile(b'No bonfires.', 'rules.txt'))
upload(Document, 'Old price list', ContentFile(b'A plot is 20 a year.', 'prices.txt'))

def write(parent, title, summary, owner=robin, live=True, **more):
    page = parent.add_child(instance=Article(title=title, summary=summary, owner=owner, live=False, **more))
    revision = page.save_revision(owner, log_action=True)
    if live: revision.publish(owner)
    return Article.objects.get(pk=page.pk)

home = write(Page.get_first_root_node(), 'Community garden', 'Forty plots by the canal.')
Site.objects.update(hostname='${host}', root_page=home)
hours = write(home, 'Opening hours', 'Dawn to dusk.', body='<p>Ask Dana for a key.</p>', photo=shed)
write(home, 'Seed swap', 'Bring what you saved.')
write(home, 'Harvest supper', 'In the shed, in October.', live=False)
Workflow.objects.get().start(write(home, 'Compost guide', 'Turn it monthly.', dana, live=False), dana)
Page.objects.get(slug='home').delete()
Redirect.add_redirect('/times', hours)
Redirect.add_redirect('/swap', 'http://${host}/seed-swap/')
`;
