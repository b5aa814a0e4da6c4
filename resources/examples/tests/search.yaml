# To run it for each row of a table, add: --data ../products.csv
name: Searching finds a product and its price
tags: [shop]
inputs:
  search: { default: mug }
  product: { default: Camp Mug }
  price: { default: $25.00 }
steps:
  - flow: { file: ../parts/open-shop.yaml }
  - type: { selector: { identifier: shop_search }, text: "${search}", clear: true, submit: true }
  - expect: { selector: { identifier: search_result }, text: 1 result }
  - tap_element: { selector: { kind: Cell, label: "${product}" } }
  - expect: { selector: { label: Price }, text: "${price}" }
