<?xml version="1.0" encoding="UTF-8"?>
<AppiumAUT>
  <XCUIElementTypeApplication type="XCUIElementTypeApplication" name="Recipes" label="Recipes" enabled="true" visible="true" x="0" y="0" width="390" height="844">
    <XCUIElementTypeWindow type="XCUIElementTypeWindow" enabled="true" visible="true" x="0" y="0" width="390" height="844">
      <XCUIElementTypeStaticText type="XCUIElementTypeStaticText" value="Lentil soup" name="Lentil soup" label="Lentil soup" enabled="true" visible="true" x="20" y="100" width="350" height="40"/>
      <XCUIElementTypeButton type="XCUIElementTypeButton" name="start_cooking" label="Start cooking" enabled="true" visible="true" x="20" y="680" width="350" height="50"/>
      <XCUIElementTypeButton type="XCUIElementTypeButton" name="Delete recipe" label="Delete recipe" enabled="true" visible="true" x="20" y="744" width="350" height="50"/>
    </XCUIElementTypeWindow>
  </XCUIElementTypeApplication>
</AppiumAUT>
