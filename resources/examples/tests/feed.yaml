name: Each post has its own buttons
tags: [feed]
steps:
  - launch_app: { app: com.example.feed, fresh: true }
  - expect: { selector: { label: Like, below: Photo by Mina }, selected: false }
  - expect: { selector: { label: Follow, above: Photo by Mina } }
  - expect: { selector: { label: Share, within: { kind: CollectionView } } }
  - scroll: { direction: down, until: Photo by Dana }
outputs:
  author: { selector: { label_contains: Photo by Dana } }
