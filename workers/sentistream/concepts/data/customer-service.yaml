# What customers write to a brand about, in French, Arabizi and Arabic. Model-written.
# Articles, attached prepositions, plurals and pronoun endings are handled, and Arabizi also matches in Arabic script.
format: 1
name: customer-service
concepts:
  network:
    labels: {pt: Rede, en: Network, fr: Réseau, ar: الشبكة, ar-Latn: rizo}
    terms: [réseau, rezo, reseaux, rizou, riso, chabaka, شبكة, ريزو]
  coverage:
    parent: network
    labels: {pt: Cobertura, en: Coverage, fr: Couverture, ar: التغطية, ar-Latn: taghtiya}
    terms: [signal, antenne, تغطية, إشارة]
  internet:
    parent: network
    labels: {pt: Internet, en: Internet, fr: Connexion, ar: الأنترنت, ar-Latn: cnx}
    terms: [internet, conexion, connection, connextion, cnnx, konexion, 3g, 4g, 5g, adsl, fibre, wifi, wi-fi, modem,
      انترنت, انترنات, انترنيت, كونكسيون, كونيكسيون, كنكسيون, ويفي, مودام, النت]
  speed:
    parent: internet
    labels: {pt: Velocidade, en: Speed, fr: Débit, ar: التدفق, ar-Latn: debit}
    terms: [ping, تدفق, ديبي]
  outage:
    parent: network
    labels: {pt: Falha, en: Outage, fr: Coupure, ar: الانقطاع, ar-Latn: coupure}
    terms: [panne de réseau, انقطاع, كوبير]
  calls:
    parent: network
    labels: {pt: Chamadas, en: Calls, fr: Appels, ar: المكالمات, ar-Latn: moukalamat}
    terms: [appel, مكالمة]
    except: [faire appel, fait appel, appel à, appel d'offre]
  price:
    labels: {pt: Preço, en: Price, fr: Prix, ar: السعر, ar-Latn: souma}
    terms: [tarif, tarification, coût, soma, ssouma, se3r, si3r, سعر, أسعار, سومة, ثمن, تسعيرة]
    except: [à tout prix, grand prix, prix nobel]
    cues: [ghali, ghalia, ghalya, ghaliya, ghalyin, rkhis, rkhisa, trop cher, très cher, pas cher, trop chère,
      moins cher, غالي, غالية, غاليين, رخيص, رخيصة]
  billing:
    parent: price
    labels: {pt: Fatura, en: Billing, fr: Facture, ar: الفاتورة, ar-Latn: fatoura}
    terms: [facturation, paiement, frais de dossier, فاتورة, فواتير, فاكتور]
  credit:
    parent: price
    labels: {pt: Saldo, en: Credit, fr: Crédit, ar: الرصيد, ar-Latn: flexy}
    terms: [solde, recharge, flexi, kridi, rasid, رصيد, فليكسي, كريدي, تعبئة]
  refund:
    parent: price
    labels: {pt: Reembolso, en: Refund, fr: Remboursement, ar: التعويض, ar-Latn: ta3wid}
    terms: [تعويض, استرجاع]
  offer:
    labels: {pt: Oferta, en: Offer, fr: Offre, ar: العرض, ar-Latn: offre}
    terms: [lofr, forfait, abonnement, 3ard, 3oroud, عرض, عروض, اوفر, اشتراك, باقة]
  promotion:
    parent: offer
    labels: {pt: Promoção, en: Promotion, fr: Promotion, ar: التخفيضات, ar-Latn: promo}
    terms: [réduction, remise, bonus, تخفيض, برومو, بونيس]
  delivery:
    labels: {pt: Entrega, en: Delivery, fr: Livraison, ar: التوصيل, ar-Latn: tawsil}
    terms: [livrison, livrezon, livraisons, expédition, توصيل, ليفريزون, ليفرازون]
  courier:
    parent: delivery
    labels: {pt: Estafeta, en: Courier, fr: Livreur, ar: الموصل, ar-Latn: livreur}
    terms: [coursier, ليفرور, عامل التوصيل]
  order:
    parent: delivery
    labels: {pt: Encomenda, en: Order, fr: Commande, ar: الطلبية, ar-Latn: commande}
    terms: [comande, colis, talabiya, طلبية, كوموند, كولي]
  packaging:
    parent: delivery
    labels: {pt: Embalagem, en: Packaging, fr: Emballage, ar: التغليف, ar-Latn: emballage}
    terms: [تغليف, امبلاج]
  support:
    labels: {pt: Apoio ao cliente, en: Support, fr: Service client, ar: خدمة الزبائن, ar-Latn: khedma}
    terms: [service, service clientèle, service après vente, sav, assistance, support, centre d'appel, hotline,
      khadma, khidma, serviss, خدمة, خدمات, خدمة العملاء, مصلحة الزبائن, سرفيس, سيرفيس]
    except: [service militaire, service national, خدمة وطنية, الخدمة الوطنية]
  staff:
    parent: support
    labels: {pt: Funcionários, en: Staff, fr: Personnel, ar: الموظفون, ar-Latn: khadamin}
    terms: [employé, conseiller, conseillère, agent, technicien, vendeur, vendeuse, serveur, accueil, isti9bal,
      mou3amala, موظف, موظفين, عمال, استقبال, معاملة, بائع]
  store:
    parent: support
    labels: {pt: Loja, en: Store, fr: Agence, ar: الوكالة, ar-Latn: 7anout}
    terms: [boutique, magasin, point de vente, hanout, وكالة, حانوت, متجر]
  warranty:
    parent: support
    labels: {pt: Garantia, en: Warranty, fr: Garantie, ar: الضمان, ar-Latn: garantie}
    terms: [ضمان, قارونتي]
  product:
    labels: {pt: Produto, en: Product, fr: Produit, ar: المنتج, ar-Latn: sel3a}
    terms: [marchandise, sal3a, mantouj, منتج, منتوج, سلعة, برودوي]
  quality:
    parent: product
    labels: {pt: Qualidade, en: Quality, fr: Qualité, ar: الجودة, ar-Latn: kaliti}
    terms: [qaliti, calité, jawda, جودة, نوعية, كاليتي]
  phone:
    parent: product
    labels: {pt: Telemóvel, en: Phone, fr: Téléphone, ar: الهاتف, ar-Latn: tilifoun}
    terms: [portable, smartphone, telifoun, هاتف, هواتف, تيليفون, تلفون, بورطابل]
    except: [numéro de téléphone, رقم الهاتف, رقم هاتف]
  battery:
    parent: phone
    labels: {pt: Bateria, en: Battery, fr: Batterie, ar: البطارية, ar-Latn: batri}
    terms: [autonomie, بطارية, باتري]
  screen:
    parent: phone
    labels: {pt: Ecrã, en: Screen, fr: Écran, ar: الشاشة, ar-Latn: ecran}
    terms: [afficheur, شاشة]
  camera:
    parent: phone
    labels: {pt: Câmara, en: Camera, fr: Caméra, ar: الكاميرا, ar-Latn: camera}
    terms: [appareil photo, كاميرا]
  sim:
    parent: product
    labels: {pt: Cartão SIM, en: SIM card, fr: Puce, ar: الشريحة, ar-Latn: puce}
    terms: [carte sim, sim, شريحة]
  car:
    parent: product
    labels: {pt: Carro, en: Car, fr: Voiture, ar: السيارة, ar-Latn: tomobil}
    terms: [véhicule, tonobil, tounoubil, sayara, سيارة, طوموبيل, طونوبيل, كروسة]
  engine:
    parent: car
    labels: {pt: Motor, en: Engine, fr: Moteur, ar: المحرك, ar-Latn: moteur}
    terms: [motor, محرك, موتور, موطور]
  food:
    parent: product
    labels: {pt: Comida, en: Food, fr: Nourriture, ar: الأكل, ar-Latn: makla}
    terms: [repas, bouffe, plat, goût, ماكلة, طعام, وجبة]
  app:
    labels: {pt: Aplicação, en: App, fr: Application, ar: التطبيق, ar-Latn: appli}
    terms: [app, tatbi9, تطبيق, ابليكاسيون]
  website:
    parent: app
    labels: {pt: Site, en: Website, fr: Site web, ar: الموقع, ar-Latn: site}
    terms: [site internet, موقع]
