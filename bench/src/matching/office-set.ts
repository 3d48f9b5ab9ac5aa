import type { LabelledSet, Query, SetService } from './sets';

// An office's tools, and needs as people type them. Model-labelled.

const ANNOTATIONS = {
  reads: { readOnlyHint: true },
  writes: { readOnlyHint: false, destructiveHint: false },
  destroys: { readOnlyHint: false, destructiveHint: true },
};

type Tool = [effect: keyof typeof ANNOTATIONS, description: string, needs: string[]];

/** By name: the description, then each tool with the needs that it meets. */
const SERVICES: Record<string, [string, Record<string, Tool>]> = {
  tracker: [
    'Issue tracking for engineering teams',
    {
      create_issue: [
        'writes',
        'Create a new issue in a project.',
        [
          'file a bug about the login button not working',
          'open a ticket for the flaky checkout test',
          'log an issue: search returns duplicates',
          'raise a new story for dark mode',
        ],
      ],
      search_issues: [
        'reads',
        'Search issues by text, assignee, label or status.',
        [
          'which bugs are assigned to me',
          'find open issues about payments',
          'any tickets labelled urgent?',
          'look for issues mentioning timeout',
        ],
      ],
      close_issue: [
        'writes',
        'Close an issue as done or as a duplicate.',
        [
          'mark ENG-412 as done',
          "close ticket 88, it's a dupe",
          'resolve the issue about the broken footer',
        ],
      ],
      add_comment: [
        'writes',
        'Add a comment to an issue.',
        [
          'comment on ENG-77 that the fix is deployed',
          'leave a note on the ticket saying we need logs',
          'reply on issue 31 with the repro steps',
        ],
      ],
      list_sprints: [
        'reads',
        'List the sprints of a board with their dates.',
        ['when does the current sprint end', 'show upcoming sprints'],
      ],
    },
  ],
  chat: [
    'Team messaging',
    {
      post_message: [
        'writes',
        'Post a message to a channel.',
        [
          'tell #general that lunch is here',
          'post in the releases channel that 2.4 is out',
          'send a message to the team channel',
        ],
      ],
      search_messages: [
        'reads',
        'Search past messages in all channels.',
        [
          'what did anna say about the budget last week in chat',
          'find the message with the wifi password',
          'search chat for outage',
        ],
      ],
      create_channel: [
        'writes',
        'Create a public or private channel.',
        ['make a new channel for the offsite', 'set up a private channel called incident-42'],
      ],
      set_status: [
        'writes',
        "Set the user's status text and emoji.",
        ['set my status to out for lunch', 'change my status to away'],
      ],
    },
  ],
  calendar: [
    'Calendars, meetings and rooms',
    {
      create_event: [
        'writes',
        'Schedule a meeting and invite attendees.',
        [
          'set up a call with Priya on Tuesday at 3',
          'schedule a 1:1 with my manager next week',
          'put a team sync on the calendar for friday',
        ],
      ],
      list_events: [
        'reads',
        'List the events on a calendar in a date range.',
        [
          "what's on my calendar tomorrow",
          'do I have any meetings this afternoon',
          'show my agenda for monday',
        ],
      ],
      cancel_event: [
        'destroys',
        'Cancel a meeting and notify its attendees.',
        [
          'cancel my 4pm meeting',
          'call off the standup tomorrow',
          'cancel the design review and let everyone know',
        ],
      ],
      find_free_slot: [
        'reads',
        'Find times when all the given people are free.',
        [
          'when are Tom and I both available',
          'find a time that works for the whole team',
          'is there a free slot for the three of us on thursday',
        ],
      ],
      book_room: [
        'writes',
        'Reserve a meeting room.',
        [
          'I need a conference room for 8 people at 2',
          'reserve the big room on the third floor',
          "book a room for tomorrow's workshop",
        ],
      ],
    },
  ],
  crm: [
    'Customer relationship management',
    {
      get_contact: [
        'reads',
        'Look up a customer contact by name or email.',
        [
          "what's the phone number of our contact at Acme",
          'look up jane@globex.com',
          'who is our contact person at Initech',
        ],
      ],
      create_lead: [
        'writes',
        'Create a sales lead.',
        [
          'add a new lead from the trade show',
          'got a prospect from Umbrella, enter them as a lead',
        ],
      ],
      update_deal: [
        'writes',
        'Change the stage or amount of a deal.',
        [
          'move the Acme deal to closed won',
          'bump the Globex deal to 50k',
          'mark the Hooli opportunity as lost',
        ],
      ],
      delete_contact: [
        'destroys',
        'Permanently delete a contact.',
        ['remove John Smith from our contacts', 'delete the duplicate contact for Acme'],
      ],
      pipeline_report: [
        'reads',
        'Summarize open deals by stage for a quarter.',
        [
          'how does the sales pipeline look this quarter',
          'total value of open deals',
          'give me the Q3 pipeline summary',
        ],
      ],
    },
  ],
  warehouse: [
    'Analytics data warehouse',
    {
      run_query: [
        'reads',
        'Run a read-only SQL query.',
        [
          'run select count(*) from orders',
          'execute this SQL against the warehouse',
          'query the warehouse for signups per day',
        ],
      ],
      list_tables: [
        'reads',
        'List the tables of a schema.',
        ['what tables are in the analytics schema', 'show me all tables'],
      ],
      describe_table: [
        'reads',
        'Show the columns and types of a table.',
        ['what columns does the users table have', 'schema of the events table'],
      ],
      export_csv: [
        'writes',
        "Export a query's result as a CSV file.",
        ['download the results as csv', "export last month's orders to a csv"],
      ],
    },
  ],
  oncall: [
    'Incidents and paging',
    {
      who_is_on_call: [
        'reads',
        'Say who is on call for a team.',
        ["who's on call tonight", 'who has the pager for payments this week'],
      ],
      trigger_incident: [
        'writes',
        'Open an incident and page the responder.',
        ['the site is down, page someone', 'declare a sev1 for checkout', 'page the database team'],
      ],
      acknowledge_incident: [
        'writes',
        'Acknowledge an incident.',
        ['ack incident 5512', "acknowledge the alert, I'm on it"],
      ],
      list_incidents: [
        'reads',
        'List open and recent incidents.',
        ['are there any ongoing incidents', 'what outages did we have last week'],
      ],
    },
  ],
  expenses: [
    'Employee expenses',
    {
      submit_expense: [
        'writes',
        'Submit an expense with its receipt for reimbursement.',
        [
          'I paid for a client dinner and need to get reimbursed',
          'expense my taxi ride, 34 euros',
          'submit this receipt',
        ],
      ],
      expense_status: [
        'reads',
        'Show whether an expense report was approved and paid.',
        ['has my expense report been approved', 'when do I get paid back for my hotel expense'],
      ],
      approve_expense: [
        'writes',
        "Approve an employee's expense report.",
        ["approve Maria's expenses", 'sign off on expense report 2231'],
      ],
    },
  ],
  wiki: [
    'Company knowledge base',
    {
      search_pages: [
        'reads',
        'Search the wiki for pages.',
        [
          'where is the documentation on our vpn setup',
          'find the wiki page about onboarding',
          'search the wiki for the travel policy',
        ],
      ],
      create_page: [
        'writes',
        'Create a wiki page.',
        ['write a new wiki page for the migration plan', 'start a page with the retro notes'],
      ],
      delete_page: [
        'destroys',
        'Delete a wiki page.',
        ['delete the old onboarding page', 'remove that outdated wiki article'],
      ],
    },
  ],
  mail: [
    'Email',
    {
      send_email: [
        'writes',
        'Send an email.',
        [
          'email the contract to legal',
          "send Bob an email saying I'm running late",
          'shoot a mail to the vendor about the delay',
        ],
      ],
      search_inbox: [
        'reads',
        'Search the mailbox.',
        [
          'did I get an email from the landlord',
          'find the mail with the flight confirmation',
          'any unread emails from my boss',
        ],
      ],
    },
  ],
  flags: [
    'Feature flags',
    {
      toggle_flag: [
        'writes',
        'Turn a feature flag on or off in an environment.',
        [
          'turn on the new-checkout flag in staging',
          'disable the beta search feature in prod',
          'kill switch for the recommendations flag',
        ],
      ],
      list_flags: [
        'reads',
        'List feature flags and their state.',
        ['which feature flags are enabled in production', 'is the dark-mode flag on'],
      ],
    },
  ],
  dns: [
    'Domain records',
    {
      create_record: [
        'writes',
        'Create a DNS record.',
        ['add a CNAME for docs.example.com', 'point api.example.com at 10.0.0.5'],
      ],
      list_records: [
        'reads',
        'List the DNS records of a zone.',
        ['what are the MX records for our domain', 'show dns entries for example.com'],
      ],
    },
  ],
};

/** Nothing here meets these. Most share a verb with a tool. */
const UNMET = [
  'cancel my gym membership',
  'cancel the order for the new chairs',
  'cancel the build',
  'delete my account',
  'delete the staging cluster',
  'delete the photos from my phone',
  'delete the channel #old-project',
  'delete the dns record for blog',
  'create a new AWS account',
  'create an invoice for Acme',
  'create a docker image',
  'book a table for two tonight',
  'book a flight to Berlin',
  'book a dentist appointment',
  'send a text to my wife',
  'send a parcel to Madrid',
  'send 50 euros to Tom',
  'approve the pull request',
  "approve Maria's vacation",
  'close my bank account',
  'close the garage door',
  'turn on the lights',
  'turn off the heating in the office',
  'list my kubernetes pods',
  'list all S3 buckets',
  'search for apartments in Lisbon',
  'search youtube for cat videos',
  'run the unit tests',
  'run a backup of the server',
  'export the slides as pdf',
  'update my home address',
  "update the laptop's firmware",
  'submit my tax return',
  'post a photo on instagram',
  'set an alarm for 7',
  'set the thermostat to 20',
  'find a good sushi place',
  'describe this picture',
  "what's the weather in Rome",
  'how tall is mount everest',
  'translate this to french',
  'tell me a joke',
  'reset my password',
  'drop the users table',
  'reschedule my flight',
  "what's the status of my amazon order",
  'who is the president of france',
  'add milk to my shopping list',
  'trigger the nightly pipeline',
  'order a pizza',
];

const services: SetService[] = Object.entries(SERVICES).map(([id, [description, tools]]) => ({
  id,
  name: id,
  description,
  capabilities: Object.entries(tools).map(([name, [effect, text]]) => ({
    name,
    description: text,
    annotations: ANNOTATIONS[effect],
  })),
}));

const met: Query[] = Object.entries(SERVICES).flatMap(([service, [, tools]]) =>
  Object.entries(tools).flatMap(([capability, [, , needs]]) =>
    needs.map((text, at) => ({
      id: `fit-${service}-${capability}-${at}`,
      text,
      relevant: [{ service, capability }],
    })),
  ),
);

export const OFFICE_SET: LabelledSet = {
  services,
  queries: [...met, ...UNMET.map((text, at) => ({ id: `none-${at}`, text, relevant: [] }))],
};
