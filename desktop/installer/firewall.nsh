; Windows calls an unknown Wi-Fi network "public" and would block the phones, so the rule covers every profile.
; It admits private addresses only.

!macro removeFirewallRule
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall delete rule name="${PRODUCT_NAME}"'
  Pop $0
!macroend

!macro customInstall
  !insertmacro removeFirewallRule
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall add rule name="${PRODUCT_NAME}" dir=in action=allow protocol=TCP profile=any remoteip=LocalSubnet,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16 program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
!macroend

!macro customUnInstall
  !insertmacro removeFirewallRule
!macroend
