"""From YAML files to validated, resolved, frozen rulebooks."""
