"""What a project can be exported as. Each target has its own folder, and `driver.export_project` runs any of them."""
