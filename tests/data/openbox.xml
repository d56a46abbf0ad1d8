<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings: their grab holds a press back while xdotool's next warp overtakes it. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
</openbox_config>
