import { PASSWORD } from '../web-app.ts';

/** Ruby that makes the tables, and fills them with one club's projects. */
export const seed = (host: string): string => `
ActiveRecord::Migration.verbose = false
ActiveRecord::MigrationContext.new("#{Rails.root}/db/migrate", ActiveRecord::SchemaMigration).migrate
ActiveRecord::Base.descendants.each(&:reset_column_information)
Redmine::DefaultData::Loader.load('en')
Setting.app_title, Setting.host_name, Setting.login_required = 'Village hall', '${host}', '1'
# A form that is saved as it is would otherwise add a row for each default.
Setting.available_settings.each_key { |name| Setting[name] = Setting[name] }
# Links that say how old a thing is must hold still through a crawl.
require 'active_support/testing/time_helpers'
extend(ActiveSupport::Testing::TimeHelpers).travel(-3.days)

robin, dana, sam = %w[Robin Dana Sam].map do |name|
  user = name == 'Robin' ? User.find_by_login('admin') : User.new
  user.update!(login: name.downcase, firstname: name, lastname: 'Reed', mail: "#{name.downcase}@example.test",
    password: '${PASSWORD}', must_change_passwd: false, language: 'en')
  user.pref.save!
  user.atom_key
  user
end
User.current = robin
roof, fair = ['Roof', 'Summer fair'].map do |name|
  project = Project.create!(name: name, identifier: name.parameterize, description: 'Plans and jobs.')
  [robin, dana].each { |user| Member.create!(project: project, user: user, roles: [Role.givable.first]) }
  project
end
Version.create!(project: roof, name: 'Before winter')
IssueCategory.create!(project: roof, name: 'Outside')
issues = ['Clear the gutters', 'Replace two slates', 'Get a quote for lead'].map do |subject|
  Issue.create!(project: roof, tracker: Tracker.first, author: robin, assigned_to: dana, subject: subject, description: 'North side.')
end
issues[0].reload.init_journal(dana, 'The long ladder is in the shed.')
issues[0].save!
IssueRelation.create!(issue_from: issues[0], issue_to: issues[1], relation_type: 'relates')
TimeEntry.create!(issue: issues[0], user: robin, author: robin, hours: 1, spent_on: Date.today, activity: TimeEntryActivity.first)
news = News.create!(project: roof, author: dana, title: 'Scaffold is up', description: 'Use the side door.')
Comment.create!(commented: news, author: dana, comments: 'It comes down in May.')
board = Board.create!(project: roof, name: 'Ideas', description: 'Anything goes.')
Message.create!(board: board, author: dana, subject: 'Solar panels', content: 'Would the roof take them?')
Document.create!(project: roof, category: DocumentCategory.first, title: 'Survey', description: 'The beams are sound.')
ActiveRecord::Base.connection.disconnect!
`;
