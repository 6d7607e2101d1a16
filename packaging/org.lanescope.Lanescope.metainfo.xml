<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lanescope.Lanescope</id>
  <name>Lanescope</name>
  <summary>See what your GPUs can do, and why</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Lanescope runs the same kernels on the CPU and through OpenCL, Vulkan and CUDA. It checks every result, and plots
      times, rates and the order in which threads ran as they arrive.
    </p>
    <p>Each number stands beside the measured limit of its device, with the likely reason for the gap.</p>
  </description>
  <launchable type="desktop-id">org.lanescope.Lanescope.desktop</launchable>
  <provides>
    <binary>lanescope</binary>
    <binary>lanescope-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
