from run_ledger_cli.main import main

main()
