version: 1
name: Search the shop
description: Looks for a product and reads back how many there are. Nothing in it needs approval.
app: com.example.shop
inputs:
  product: { description: What to look for, default: mug }
steps:
  - launch_app: { app: com.example.shop, fresh: true }
  - alert: { button: Don’t Allow, if_present: true }
  - type: { selector: { identifier: shop_search }, text: "${product}", clear: true, submit: true }
  - wait_for: { selector: { identifier: search_result } }
outputs:
  result: { selector: { identifier: search_result }, field: label }
