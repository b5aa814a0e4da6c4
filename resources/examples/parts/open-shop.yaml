name: Open the shop
steps:
  - launch_app: { app: com.example.shop, fresh: true }
  - alert: { button: Don’t Allow }
    when: { present: Don’t Allow }
    name: Keep the contacts private
