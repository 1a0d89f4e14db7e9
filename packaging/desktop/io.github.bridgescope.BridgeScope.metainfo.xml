<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.bridgescope.BridgeScope</id>
  <name>BridgeScope</name>
  <summary>Graph editor and debugger for the TPU bridge of TensorFlow</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>BridgeScope runs the passes that turn a TensorFlow graph into programs for TPU cores, and shows what each one
      did and why. It needs neither TensorFlow nor a TPU. It rewrites graphs, and does not run them.</p>
  </description>
  <launchable type="desktop-id">io.github.bridgescope.BridgeScope.desktop</launchable>
  <provides><binary>bridgescope</binary></provides>
  <content_rating type="oars-1.1"/>
  <releases><release version="0.1.0" date="2027-01-04"/></releases>
</component>
