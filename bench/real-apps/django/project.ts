import { PASSWORD } from '../web-app.ts';
import { settingsWith } from './framework.ts';

const CONTRIB = ['admin', 'auth', 'contenttypes', 'flatpages', 'messages', 'redirects', 'sites', 'staticfiles'];

const URLS = `
from django.contrib import admin
from django.urls import path
urlpatterns = [path('admin/', admin.site.urls)]
`;

const MODELS = `
from django.db import models

class Boat(models.Model):
    name = models.CharField(max_length=60)
    seats = models.PositiveIntegerField(default=1)
    in_service = models.BooleanField(default=True)
    def __str__(self): return self.name

class Booking(models.Model):
    boat = models.ForeignKey(Boat, models.CASCADE)
    rower = models.CharField(max_length=60)
    day = models.DateField()
    def __str__(self): return f'{self.rower}, {self.day}'
`;

const ADMIN = `
from django.contrib import admin
from .models import Boat, Booking

class Bookings(admin.StackedInline):
    model, extra = Booking, 0

admin.site.register(Boat, list_display=['name', 'in_service'], list_editable=['in_service'], inlines=[Bookings])
admin.site.register(Booking, list_display=['rower', 'boat', 'day'], list_filter=['boat'], date_hierarchy='day')
`;

/** Django's admin site, with the models that come with it and two of a rowing club. */
export const FILES = {
  'settings.py': settingsWith(['club', ...CONTRIB.map((name) => `django.contrib.${name}`)]),
  'urls.py': URLS,
  'club/__init__.py': '',
  'club/models.py': MODELS,
  'club/admin.py': ADMIN,
};

/** Times are in whole seconds, since a form that is saved as it was drops the rest. */
export const seed = (host: string): string => `
from club.models import Boat
from django.contrib.auth.models import Group, Permission, User
from django.contrib.sites.models import Site
call_command('migrate', run_syncdb=True)
joined = {'password': '${PASSWORD}', 'date_joined': '2024-03-01 09:00'}
User.objects.create_superuser('robin', 'robin@example.test', **joined)
dana = User.objects.create_user('dana', 'dana@example.test', first_name='Dana', last_name='Reed', **joined)
User.objects.create_user('sam', 'sam@example.test', **joined)
coaches = Group.objects.create(name='Coaches')
coaches.permissions.set(Permission.objects.filter(codename__endswith='_booking'))
dana.groups.add(coaches)
Site.objects.update(domain='${host}', name='Rowing club')
site = Site.objects.get()
site.flatpage_set.create(url='/hours/', title='Opening hours', content='The boathouse shuts at six.')
site.redirect_set.create(old_path='/times/', new_path='/hours/')
heron, otter, _ = [Boat.objects.create(name=name, seats=seats) for name, seats in [('Heron', 4), ('Otter', 2), ('Swift', 1)]]
heron.booking_set.create(rower='Dana', day='2025-05-03')
otter.booking_set.create(rower='Sam', day='2025-06-14')
`;
